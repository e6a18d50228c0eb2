"""Drawing, the card table and the menus."""
