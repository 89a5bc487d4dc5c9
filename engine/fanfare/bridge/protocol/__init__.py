"""What the page and the engine say to each other. The page's types are generated from these."""
