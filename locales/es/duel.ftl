duel-option-move-seconds = Tiempo por ronda

duel-how-1 = Cada cual elige su jugada en secreto. Primero carga: cada ataque gasta una carga.
duel-how-2 = Ataca para quitarle a tu rival uno de sus tres corazones.
duel-how-3 = Bloquea para parar un ataque. Conservas tu carga.
duel-how-4 = Sin corazones, quedas fuera. Gana quien quede en pie.

duel-event-round-began = Empieza la ronda { $round }.
duel-event-you-attack = Elegiste atacar a { $target_seat }.
duel-event-you-block = Elegiste bloquear.
duel-event-you-charge = Elegiste cargar.
duel-event-pick-again = Tu objetivo, { $target_seat }, se fue. Elige de nuevo.
duel-event-attacked = { $seat } atacó a { $target_seat }.
duel-event-blocked = { $seat } bloqueó.
duel-event-charged = { $seat } cargó.
duel-event-timed-out = { $seat } se quedó sin tiempo.
duel-event-unhurt = { $seat } paró el ataque y no sufre daño.
duel-event-hurt =
    { $seat } recibió { $damage } de daño y le { $hits ->
        [one] queda 1 vida
       *[other] quedan { $hits } vidas
    }.
duel-event-knocked-out = { $seat } recibió { $damage } de daño y queda fuera.
duel-event-left = { $seat } dejó el duelo y queda fuera.
duel-event-draw = Quienes seguían en pie cayeron a la vez: empate.

duel-refusal-not-a-command = Escribe «a NOMBRE» para atacar, «b» para bloquear o «c» para cargar.
duel-refusal-you-are-out = Estás fuera de este duelo y solo puedes mirar.
duel-refusal-already-moved = Ya has jugado en esta ronda.
duel-refusal-already-charged = Ya tienes carga. Ataca o bloquea.
duel-refusal-not-charged = Para atacar necesitas una carga. Carga primero.
duel-refusal-not-yourself = No puedes atacarte a ti.
duel-refusal-no-such-target = No hay nadie con ese nombre en este duelo.
duel-refusal-target-is-out = { $target_seat } ya está fuera. Elige otro objetivo.

duel-round = Ronda { $round }
duel-decided = Decidido en la ronda { $round }
duel-draw = Empate en la ronda { $round }
duel-fighters = Duelistas
duel-score-unit = vidas
duel-versus = vs

duel-hits-left =
    { $hits ->
        [one] Queda 1 vida
       *[other] Quedan { $hits } vidas
    }
duel-charged = Con carga
duel-not-charged = Sin carga
duel-last-attack = Atacó a { $name }
duel-last-block =
    { $attacks ->
        [0] Bloqueó
        [one] Paró un golpe
       *[other] Paró 1 de { $attacks }
    }
duel-last-charge = Cargó
duel-state-choosing = Eligiendo…
duel-state-ready = Ya eligió
duel-state-out = Fuera
duel-state-left = Se fue
duel-state-won = Gana
duel-state-drew = Empate

duel-charge = Cargar
duel-block = Bloquear
duel-attack = Atacar
duel-attack-name = Atacar a { $name }
duel-command = Comando
duel-command-forms = a NOMBRE, b o c
duel-make-move = Hacer la jugada

duel-hint-empty = Carga para atacar, o bloquea un ataque.
duel-hint-charged = ¡Tienes carga! Ataca, o bloquea y guárdala.
duel-picked-attack = Vas a atacar a { $name }.
duel-picked-block = Vas a bloquear. Por ahora es secreto.
duel-picked-charge = Vas a cargar. Por ahora es secreto.
duel-you-are-out = Estás fuera. Quédate a ver quién gana.
