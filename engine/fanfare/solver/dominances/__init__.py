"""Dominances: arguments that some moves or positions need not be searched, as others do as well."""
