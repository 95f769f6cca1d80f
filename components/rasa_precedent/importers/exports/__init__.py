"""From an export to dialogues: recognising it, cleaning its text, telling the sides and gathering conversations."""
