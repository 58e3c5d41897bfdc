"""Looking up the fans: the list, the search and the browser."""
