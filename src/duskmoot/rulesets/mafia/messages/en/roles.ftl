ruleset-mafia = Mafia
side-citizens = Citizens
side-mafia = Mafia
group-mafia = the mafia
quality-mafia = mafia
kill-mafia-shot = the mafia’s shot
kill-snipe = a citizen’s shot
kill-wrong-shot = a wrong shot

role-citizen = Citizen
role-doctor = Doctor
role-detective = Detective
role-sniper = Sniper
role-godfather = Godfather
role-dr-lecter = Dr. Lecter
role-mafia = Mafia
