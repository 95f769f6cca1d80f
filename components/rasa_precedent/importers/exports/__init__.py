"""A reader for each helpdesk's export. Each yields messages, in any order."""
