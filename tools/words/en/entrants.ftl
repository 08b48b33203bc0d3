### Why a file or a folder that was handed in does not play in a league.
### Each follows its name, as in "Fay.zip is left out: ".

## Folders

left-out-empty-folder = this folder is empty
left-out-unreadable-folder = this folder cannot be read
left-out-no-python = this folder has no .py file
left-out-no-player = there is no player in it

## Python files

left-out-empty = it is empty
left-out-test = it only tests a player
left-out-no-choose = it has no `def choose(position):`
left-out-misspelt-choose = { left-out-no-choose }. Should `{ $function }` be `choose`?
# A school's system or a browser has renamed a file that the player imports.
left-out-renamed = { $player } imports `{ $module }`, so rename { $helper } to { $module }.py

## Other files

-left-out-retype = Copy its code into a file whose name ends in .py
left-out-extension = its name must end in .py. Rename it
left-out-not-utf8 = it is not saved as UTF-8. A player must be, and its name must end in .py
left-out-web-page = it is a web page. { -left-out-retype }
left-out-document = it is a document. { -left-out-retype }
left-out-notebook = it is a notebook. { -left-out-retype }
left-out-archive = it is an archive. Unpack it
left-out-link = it is only a link. Fetch the .py file itself
left-out-picture = it is a picture or a film. Ask for the .py file
left-out-not-source = it is no Python source. Ask for the .py file
left-out-unfinished = its download did not finish. Fetch it again
