recruitment-tried =
    { $worked ->
        [yes] It worked: { $seat } has come over.
       *[no] It did not work: { $seat } has not come over.
    }
mark-recruited = recruited
rule-recruited = recruiters act in seat order, and { $seat } had already been taken by { $deed }
rule-unrecruitable = { $seat } cannot be recruited
rule-deadly-recruitment = { $seat } is deadly to recruit ({ $deed })
