# A player made from cards. The squares:  0 1 2
#                                         3 4 5
#                                         6 7 8
import random

memory = {}


def after_game(my_moves, ending):
    # Remember how the game ended, for each of my moves.
    for position in my_moves:
        memory[position.pattern] = ending


def recall(position, square):
    # How the game ended when I last made this move, if ever.
    return memory.get(position.play(square).pattern)


def keep(squares, wanted):
    # If no square fits a card, that card is skipped.
    fitting = [s for s in squares if s in wanted]
    return fitting or squares


def choose(position):
    squares = position.free_squares()

    # Win: get three in a row.
    squares = keep(squares, position.winning_moves())

    # Block: stop their three in a row.
    squares = keep(squares, position.blocking_moves())

    # Won before: repeat a move that won.
    won = [s for s in squares if recall(position, s) == "won"]
    squares = keep(squares, won)

    # Tied before: repeat a move that tied.
    tied = [s for s in squares if recall(position, s) == "tied"]
    squares = keep(squares, tied)

    # Not lost before: avoid a move that lost.
    rest = [s for s in squares if recall(position, s) != "lost"]
    squares = keep(squares, rest)

    # Take any square that is left.
    return random.choice(squares)


# learned normal [[1,"lost"],[2,"lost"],[16,"tied"],[514,"lost"],[516,"lost"],[528,"tied"],[544,"lost"],[560,"tied"],[580,"won"],[768,"lost"],[770,"tied"],[1025,"lost"]]
# learned normal [[1032,"lost"],[1036,"lost"],[1040,"tied"],[1048,"tied"],[1088,"lost"],[1096,"lost"],[1152,"lost"],[1153,"won"],[1548,"won"],[1556,"tied"],[1572,"won"],[1604,"lost"]]
# learned normal [[1612,"lost"],[1684,"tied"],[1796,"won"],[1804,"tied"],[2570,"tied"],[2578,"tied"],[2626,"lost"],[2642,"tied"],[5140,"tied"],[5153,"tied"],[5156,"lost"],[5169,"tied"]]
# learned normal [[5220,"won"],[5280,"lost"],[5796,"lost"],[6161,"tied"],[6162,"tied"],[6210,"lost"],[6240,"tied"],[6242,"tied"],[6273,"tied"],[6275,"lost"],[6738,"tied"],[6754,"tied"]]
# learned normal [[6770,"tied"],[6978,"tied"],[7249,"tied"],[7281,"tied"],[7313,"tied"],[7489,"won"],[8193,"won"],[8195,"tied"],[8962,"lost"],[8964,"tied"],[8966,"tied"],[8992,"lost"]]
# learned normal [[8994,"tied"],[9028,"won"],[9345,"won"],[9352,"lost"],[9356,"won"],[9408,"tied"],[9868,"lost"],[9924,"lost"],[10052,"lost"],[10060,"lost"],[10116,"won"],[10124,"won"]]
# learned normal [[10144,"lost"],[10826,"lost"],[10850,"lost"],[11074,"tied"],[11082,"tied"],[13473,"tied"],[13476,"tied"],[13729,"won"],[14433,"tied"],[14434,"tied"],[14435,"tied"],[14531,"lost"]]
# learned normal [[14562,"tied"],[14688,"tied"],[14785,"won"],[15202,"tied"],[15328,"won"],[15330,"won"],[15585,"tied"],[15809,"won"],[15841,"won"],[20498,"won"],[20562,"won"],[21074,"won"]]
# learned normal [[21266,"lost"],[21712,"won"],[21716,"won"],[22480,"won"],[23250,"won"],[34833,"lost"],[34834,"tied"],[35594,"lost"],[35602,"lost"],[35865,"won"],[35889,"won"],[35985,"tied"]]
# learned normal [[49692,"tied"],[49694,"tied"],[49804,"tied"],[50189,"lost"],[50204,"tied"],[50309,"tied"],[50325,"tied"],[50332,"tied"],[50457,"won"],[50844,"tied"],[50972,"tied"],[51084,"tied"]]
# learned normal [[51100,"tied"],[51994,"tied"],[52114,"won"],[52505,"won"],[54421,"tied"],[54549,"won"],[54673,"won"],[54676,"lost"],[58126,"tied"],[58254,"tied"],[58509,"tied"],[58765,"tied"]]
