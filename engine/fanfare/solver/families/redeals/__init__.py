"""Fan games with a redeal that keeps the order: Cruel and its relatives."""
