on open location invitation
	do shell script "open -n -b game.tallyho --args " & quoted form of invitation
end open location
