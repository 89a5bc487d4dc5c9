"""The dialogs that are not in the menu itself."""

INNER_DIALOGS = [
    ("Rules", "Look through the stock"),
    ("My games", "Calendar of daily deals"),
    ("Settings", "Keyboard"),
    ("About", "Report a problem"),
    ("About", "Embed in a site"),
    ("About", "Licences and credits"),
]
"""The menu's item, and then the button that opens each in Bristol."""
