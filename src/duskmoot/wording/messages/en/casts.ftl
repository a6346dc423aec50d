# The table of a semi-open setup, in the rules post.

casts-secret = One of these casts is drawn, and nobody is told which ({ $count } in all)
casts-open = One of these casts is drawn, and announced at the start ({ $count } in all)
casts-cast = { $name }, chance { $chance } ({ $percent }): { $entries }
casts-more = The other { $count } follow from the letters below. The game’s page lists each with its chance.
casts-letters = Letters are drawn, { $count } in all, and each count looks up its rows
casts-letter = { $name } comes up in { $percent } of draws.
casts-row =
    { $name ->
        [odd] An odd number of { $letter }
        [even] An even number of { $letter }
       *[other] { $letter } × { $name }
    }, chance { $chance } ({ $percent }): { $entries }
casts-nothing = nothing
casts-either = { $one } or { $other }
casts-set = one of “{ $name }”
deal-no-cast = These cards are none of the setup’s casts.
