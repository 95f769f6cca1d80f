"""A reader for each format in which chats arrive."""
