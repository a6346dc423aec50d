## Checks that answer in part

categorized =
    { $categories_count ->
        [0] { $seat }’s role has no category.
       *[other] The category of { $seat }’s role: { $categories }.
    }
parity-told =
    { $odd ->
        [yes] The number of living players who are { $quality } is odd.
       *[no] The number of living players who are { $quality } is even.
    }
roles-listed =
    { $roles_count ->
        [0] No living player is { $quality }.
       *[other] The roles of those who are { $quality }: { $roles }.
    }
