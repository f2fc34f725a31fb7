"""What can be checked of a campaign, by the GM from its file or by the players from an export."""
