"""A tab's side of a table: its link, invitations, offers, and the words for them."""
