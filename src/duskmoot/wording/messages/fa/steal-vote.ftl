trait-steals-vote = رأی دیگری را می‌گیرد
mark-extra-vote = دارای رأی دزدیده
mark-stolen-vote = رأی‌باخته
