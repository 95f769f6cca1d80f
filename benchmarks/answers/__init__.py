"""Does a question get its answer, and one that has none a person?"""
