"""What the D6 systems share: dice codes, the sheet, gear, checks and the attack roll."""
