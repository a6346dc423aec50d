trait-steals-vote = забирает чужой голос
mark-extra-vote = с украденным голосом
mark-stolen-vote = голос украден
