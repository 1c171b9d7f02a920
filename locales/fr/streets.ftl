side-streets = Ruelles
side-street = Ruelle
street-range = Les niveaux des Ruelles sont numérotés de 1 à { $last }.
street-ambulance = Ambulance
street-ice = Glace fine
street-turntable = Plateau tournant
street-barrier = Barrière
street-tunnel = Tunnel
street-bales = Bottes de foin
street-pairs = Carrefour
street-done = Ruelle terminée : { $name }
next-street = Prochaine ruelle : { $name }

two-rules = Deux règles
rule-line = { $rule ->
    [ambulance] Elle doit sortir aussi, par son propre portail.
    [ice] Traverse-la, mais sans t’y arrêter.
    [turntable] Fais-y monter une voiture, puis tourne la poignée.
    [barrier] Elle se lève tant qu’un véhicule est sur la plaque.
    [tunnel] Entre par un bout, ressors par l’autre.
   *[bales] Tout véhicule peut en pousser une, jamais la tirer.
}
rule-help = { $rule ->
    [ambulance] Elle et la voiture rouge quittent le parking quand tu les lâches à leur sortie, dans n’importe quel ordre.
    [ice] Un véhicule lâché sur la glace glisse jusqu’à la terre ferme.
    [turntable] Un quart de tour dans le sens horaire compte pour un coup. Il ne tourne ni à vide, ni avec un véhicule à moitié dessus. La touche T le tourne aussi.
    [barrier] Elle ne se referme jamais sur un véhicule.
    [tunnel] Un véhicule peut s’arrêter à mi-chemin. Garde le doigt au bord de l’écran, et le tunnel l’entraîne.
   *[bales] Une botte a besoin d’une case libre et n’en pousse pas une autre. Si une poussée empêche de gagner, le jeu le dit.
}
dead-end-title = Impasse
dead-end = D’ici, on ne peut plus gagner.
go-back = Revenir

ambulance-name = { $form ->
    [gender] f
    [definite] l’ambulance
   *[other] ambulance
}
ambulance-gate = le portail de l’ambulance
has-left = { CAPITAL(-the-vehicle) } a quitté le parking.
thin-ice = de la glace fine
the-turntable = le plateau tournant
turntable-handle = Poignée du plateau tournant
turn-it = Tourner le plateau
turntable-covers = Le plateau tournant s’étend de { $place } à { $other }.
turntable-empty = Le plateau ne tourne pas à vide.
turntable-jammed = { CAPITAL(-the-vehicle) } déborde du plateau et le bloque.
the-plate = la plaque
the-barrier = { $is-clear ->
    [yes] la barrière ouverte
   *[no] la barrière fermée
}
tunnel-joins = Un tunnel relie { $place } à { $other }.
span-astride = { $place }, et par le tunnel jusqu’à { $other }
a-bale = une botte de foin
toy-at = { CAPITAL($name) } : { $place }.
blocked-by-toy = { -is-blocked } par { $name }.

deed-name = { $kind ->
    [leave] sortir par son portail
    [cross] traverser la glace
    [board] monter sur le plateau
    [clear] dégager le plateau
    [turn] tourner sur le plateau
    [hold] tenir la plaque
    [pass] passer la barrière
    [tunnel] prendre le tunnel
   *[push] pousser une botte
}
goal-of-deed = { $is-forced ->
    [yes] { CAPITAL(-the-vehicle) } doit { $deed }.
   *[no] Un bon plan pour { -the-vehicle } : { $deed }.
}
goal-of-deed-name = { CAPITAL($vehicle) } : { $deed }
for-deed = C’est pour { $deed }.
hint-turn = tourner
