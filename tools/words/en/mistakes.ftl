### Mistakes that stop a player's file from compiling.
### Each follows the file's name and line, as in "mine.py, line 3: ", so it starts in lower case.
### What stands in `backticks` is Python, and is not translated.

mistake-invalid-syntax = Python cannot read this line. Is a comma or a sign missing?
# $reason is Python's own error text.
mistake-other = Python cannot read this line. It says: { $reason }
mistake-too-deep = Python cannot read this line. It says: it is nested too deeply
# $difference is one of the messages in toy-python.ftl.
mistake-unsupported = { $difference }.
mistake-not-python = this line is not Python. Delete it, or put # before it.
mistake-line-number = it begins with a number. Take line numbers out.
# Slides and worksheets put these characters into code.
mistake-odd-character =
    { $kind ->
        [no-break-space] it has a no-break space, which is not Python. Type it again.
        [space] it has an unusual space, which is not Python. Type it again.
        [quote] it has a curly quote, { $character }, which is not Python. Type it again.
        [dash] it has a long dash, { $character }, which is not Python. Type it again.
       *[invisible] it has an invisible sign, which is not Python. Type it again.
    }

## Keywords

mistake-async = take `async` out, so it begins with `def`.
mistake-misspelt = write `{ $keyword }`, and not `{ $word }`.
mistake-capitals = write `{ $keyword }` in small letters.
mistake-no-colon = a line with `{ $keyword }` must end with a colon (:).
mistake-single-equals = to ask if two things are equal, write == and not =

## Quotes and brackets

mistake-unclosed-quote = the quote { $quote } is never closed.
mistake-unopened-bracket = the bracket { $bracket } was never opened.
mistake-unclosed-bracket = the bracket { $bracket } is never closed. Add { $closer }

## Indents

mistake-tab = it begins with a tab, but others have spaces.
mistake-outside-function = it must start further in, to be inside the `def` above.
mistake-no-indent = after a line that ends with a colon, this one must start further in.
mistake-extra-indent = it starts too far in. Line it up with the line above.
mistake-first-line-indented = it starts too far in. Start it at the very left.
mistake-uneven-indent = it does not line up with any line above it.
mistake-empty-block = a line must follow this one, further in.
