"""Finding personal values, making templates and filling them."""
