"""Replies that mix a personal sentence with a shop's fact: how much of each reaches the next customer."""
