bulletin = Newspaper
bulletin-new = New
bulletin-read = Read
bulletin-earlier = Earlier issue
bulletin-later = Later issue
bulletin-fits = Fits { $seats }
bulletin-origins = Origins and edits
bulletin-origin = Origin: { $origin }
bulletin-was = Before the edit: { $words }
bulletin-struck-out = Struck out by the host
bulletin-overrides = The host’s overrides
bulletin-ruled =
    { $holds ->
        [yes] Ruled true: { $ruling }
       *[no] Ruled false: { $ruling }
    }

## The host’s review

bulletin-review = Review
bulletin-draft = Draft
bulletin-review-help = Only you see the notes in blue. Editing changes nothing in the game, and at the deadline the draft goes out as it stands. Everybody sees your edits when the game ends.
bulletin-locked = This part follows from the game, and cannot be edited.
bulletin-add = Add
bulletin-edit = Edit
bulletin-strike = Strike out
bulletin-save = Save
bulletin-item = Item
bulletin-words = Text
bulletin-publish = Publish
bulletin-unsaved = An edit has not been saved, and will not be printed.
bulletin-overrule = Overrule a roll or a death
bulletin-overrule-help = This changes the game and is logged. The draft is then set afresh, so make your edits afterwards.
bulletin-overruled = Overruled
