trait-steals-vote = takes another’s vote
mark-extra-vote = stronger by a stolen vote
mark-stolen-vote = robbed of a vote
