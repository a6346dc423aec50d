trait-steals-vote = 夺走别人的一票
mark-extra-vote = 多了偷来的一票
mark-stolen-vote = 被偷走一票
