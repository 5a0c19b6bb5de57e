"""How options are declared, and those that several commands or the lower layers need."""
