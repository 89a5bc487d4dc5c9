"""Spider, in any number of suits."""
