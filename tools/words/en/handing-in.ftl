### Handing a player in, and what the league takes besides files.

## The pupil's ticket, which is one line of text with a name and a player in it

ticket-copy = Copy my ticket
ticket-share = Share my ticket
ticket-yours = This is your ticket
ticket-none = Your player is too large for a ticket. Hand in its file.
ticket-not-made = There is no ticket. { $reason }
ticket-long = This ticket is long, and a chat may cut it short. If you can, hand in the file.
ticket-copied = Copied! You can paste it now.
ticket-copy-by-hand = This browser will not let the page copy. Press and hold the ticket, or right-click it, and choose Copy.
hand-in-as-a-file = Or hand in a file
hand-in-share-file = Share { $file }
hand-in-shared = Shared.
hand-in-not-shared = That could not be shared. Copy your ticket, or save the file.

## Tickets in the league. $ticket is how the ticket starts.

tickets-label = Tickets
tickets-hint = Paste a chat, or any text with the pupils’ tickets in it. You can type a short ticket too.
tickets-unread = Tickets that cannot be read
ticket-damaged = “{ $ticket }” is cut short or mistyped. Check its start, its name and its digits, or ask for the file.
ticket-unknown = “{ $ticket }” is mistyped, or comes from a newer page than this one.
ticket-too-large = “{ $ticket }” is left out: its player is over { $most } bytes.
tickets-too-much = That is too much, so no ticket was read. The limits are { $characters } characters, { $tickets } tickets and { $megabytes } MB of players.
# $count is 2 or more.
tickets-last-plays = { $name } has { $count } different tickets. The last one plays.
tickets-keep-earlier = Let earlier tickets play too, as when two pupils share a name
hand-ins-both-play = { $one } and { $file } are different players, and both play. If they are one pupil’s, remove one.
league-names-here = Names in this browser

## A ZIP that is refused. The laptop says these too.

zip-too-large = { $file } is over { $megabytes } MB. Unpack it yourself, and give the league its folder.
zip-unpacks-too-large = { $file } unpacks to over { $megabytes } MB. Make a ZIP of just the players.
zip-too-many = { $file } holds over { $most } files and folders. Make a ZIP of just the players.
zip-unreadable = { $file } cannot be unpacked. It may be damaged, or have a password. Fetch it again, or unpack it yourself.

## More on handing in, and on saved work

# This follows a file's name, as in "Di.txt is left out: ". The laptop says it too.
left-out-ticket = it holds a ticket, which only the page reads. Paste its text into Tickets, in the page’s League
# $count is 2 or more.
hand-ins-merged = { $file } came { $count } times with the same name and player, and plays once. If those are different pupils, ask each for a name of their own.
# This follows "Nothing was loaded."
work-no-room = This browser has no room for { $file }. The work that was here is as it was.
# $text says that the work is here.
work-not-all-kept = { $text } But this browser could not keep all of it, and a reload would lose some. Keep the file.
