"""Single cards between open piles: Bristol, Ripple Fan, Shamrocks and their relatives."""
