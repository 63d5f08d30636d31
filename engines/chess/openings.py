"""The names of the main chess openings, in the outline that `core.openings` describes.

The computer's own opening moves are in `book`.
"""

from engines.chess.board import ChessBoard
from engines.core.openings import OpeningTable

_OPEN_GAMES = """
e4 e5 | C20 King's Pawn Game
  Qh5 | C20 : Wayward Queen Attack
  d4 | C20 Center Game
    exd4 | C21 Center Game Accepted
      Qxd4 Nc6 | C22 Center Game
      Nf3 | C21 Center Game: Kieseritzky Variation
      c3 | C21 Danish Gambit
        dxc3 Bc4 | C21 Danish Gambit Accepted
  Bc4 | C23 Bishop's Opening
    Bc5 | C23 : Boi Variation
    Nf6 | C24 : Berlin Defense
      d3 Nc6 Nc3 | C24 : Vienna Hybrid
  Nc3 | C25 Vienna Game
    Nc6 | C25 : Max Lange Defense
    Nf6 | C26 : Falkbeer Variation
      Bc4 | C26 : Stanley Variation
      g3 | C26 : Mieses Variation
      f4 | C29 : Vienna Gambit
  f4 | C30 King's Gambit
    Bc5 | C30 King's Gambit Declined: Classical Variation
    d5 | C31 King's Gambit Declined: Falkbeer Countergambit
    exf4 | C33 King's Gambit Accepted
      Bc4 | C33 : Bishop's Gambit
      Nf3 | C34 : King's Knight's Gambit
  Nf3 | C40 King's Knight Opening
    d5 | C40 Elephant Gambit
    f5 | C40 Latvian Gambit
    f6 | C40 King's Pawn Game: Damiano Defense
    Qf6 | C40 King's Pawn Game: McConnell Defense
    Bc5 | C40 King's Pawn Game: Busch-Gass Gambit
    d6 | C41 Philidor Defense
      d4 exd4 | C41 : Exchange Variation
      d4 Nf6 Nc3 Nbd7 | C41 : Lion Variation
    Nf6 | C42 Petrov's Defense
      Nc3 | C42 : Three Knights Game
      Nxe5 Nc6 | C42 : Stafford Gambit
      Nxe5 d6 Nf3 Nxe4 d4 | C42 : Classical Attack
      Nxe5 d6 Nf3 Nxe4 Nc3 | C42 : Nimzowitsch Attack
      d4 | C43 : Modern Attack
    Nc6 | C44 King's Knight Opening: Normal Variation
      c3 | C44 Ponziani Opening
      d4 | C44 Scotch Game
        exd4 Bc4 | C44 : Scotch Gambit
        exd4 c3 | C44 : Göring Gambit
        exd4 Nxd4 | C45 Scotch Game
          Bc5 | C45 : Classical Variation
          Nf6 | C45 : Schmidt Variation
            Nxc6 bxc6 e5 | C45 : Mieses Variation
      Nc3 | C46 Three Knights Opening
        Nf6 | C47 Four Knights Game
          d4 | C47 : Scotch Variation
          Bc4 | C47 : Italian Variation
          Bb5 | C48 : Spanish Variation
      Bc4 | C50 Italian Game
        Be7 | C50 : Hungarian Defense
        Bc5 | C50 : Giuoco Piano
          d3 | C50 : Giuoco Pianissimo
            Nf6 Nc3 | C50 : Italian Four Knights Variation
          b4 | C51 : Evans Gambit
          c3 | C53 : Classical Variation
            Nf6 d3 | C54 : Giuoco Pianissimo
        Nf6 | C55 : Two Knights Defense
          d3 | C55 : Two Knights Defense, Modern Bishop's Opening
          Ng5 | C57 : Two Knights Defense, Knight Attack
            Bc5 | C57 : Traxler Counterattack
            d5 exd5 Nxd5 Nxf7 | C57 : Fried Liver Attack
      Bb5 | C60 Ruy Lopez
        Nge7 | C60 : Cozio Defense
        Nd4 | C61 : Bird Variation
        d6 | C62 : Steinitz Defense
        f5 | C63 : Schliemann Defense
        Bc5 | C64 : Classical Variation
        Nf6 | C65 : Berlin Defense
          O-O Nxe4 | C67 : Berlin Defense
        a6 | C70 : Morphy Defense
          Bxc6 | C68 : Exchange Variation
          Ba4 d6 | C71 : Modern Steinitz Defense
          Ba4 Nf6 | C77 : Morphy Defense
            O-O | C78 : Morphy Defense
              Nxe4 | C80 : Open
              Be7 | C84 : Closed
                Re1 b5 Bb3 | C88 : Closed
                  O-O c3 d5 | C89 : Marshall Attack
                  d6 c3 O-O h3 | C92 : Closed
                    Nb8 | C94 : Breyer Defense
                    Na5 Bc2 c5 d4 Qc7 | C97 : Chigorin Defense
"""

_SEMI_OPEN_GAMES = """
e4 | B00 King's Pawn Game
  a6 | B00 St. George Defense
  b6 | B00 Owen Defense
  a5 | B00 Ware Defense
  f5 | B00 Duras Gambit
  f6 | B00 Barnes Defense
  g5 | B00 Borg Defense
  h6 | B00 Carr Defense
  Nc6 | B00 Nimzowitsch Defense
  d5 | B01 Scandinavian Defense
    exd5 Nf6 | B01 : Modern Variation
    exd5 Qxd5 | B01 : Mieses-Kotroc Variation
      Nc3 Qa5 | B01 : Main Line
      Nc3 Qd6 | B01 : Gubinsky-Melts Defense
  Nf6 | B02 Alekhine Defense
    e5 Nd5 d4 | B03 Alekhine Defense
      d6 c4 Nb6 exd6 | B03 : Exchange Variation
      d6 c4 Nb6 f4 | B03 : Four Pawns Attack
      d6 Nf3 | B04 : Modern Variation
  g6 | B06 Modern Defense
    d4 Bg7 | B06 Modern Defense
      Nc3 d6 | B06 : Standard Defense
      c4 d6 Nc3 | A42 : Averbakh System
  d6 | B00 Pirc Defense
    d4 | B00 Pirc Defense
      Nf6 Nc3 c6 | B07 Czech Defense
      Nf6 Nc3 e5 | B07 King's Pawn Game: Maróczy Defense
      Nf6 Nc3 Nbd7 | B07 Lion Defense
      Nf6 Nc3 g6 | B07 Pirc Defense
        Nf3 | B08 : Classical Variation
        f4 | B09 : Austrian Attack
  c6 | B10 Caro-Kann Defense
    c4 | B10 : Accelerated Panov Attack
    Nc3 d5 Nf3 | B10 : Two Knights Attack
    d4 d5 | B12 Caro-Kann Defense
      e5 | B12 : Advance Variation
      f3 | B12 : Fantasy Variation
      exd5 | B13 : Exchange Variation
        cxd5 c4 | B13 : Panov Attack
      Nc3 | B15 Caro-Kann Defense
        dxe4 Nxe4
          Nf6 Nxf6 exf6 | B15 : Tartakower Variation
          Nd7 | B17 : Karpov Variation
          Bf5 | B18 : Classical Variation
  c5 | B20 Sicilian Defense
    b4 | B20 : Wing Gambit
    Bc4 | B20 : Bowdler Attack
    d4 cxd4 c3 | B21 : Smith-Morra Gambit
    c3 | B22 : Alapin Variation
    Nc3 | B23 : Closed
      Nc6 f4 | B23 : Grand Prix Attack
    Nf3 | B27 Sicilian Defense
      g6 | B27 : Hyperaccelerated Dragon
      a6 | B28 : O'Kelly Variation
      Nf6 | B29 : Nimzowitsch Variation
      Nc6 | B30 : Old Sicilian
        Bb5 | B30 : Rossolimo Attack
        d4 cxd4 Nxd4 | B32 : Open
          g6 | B32 : Accelerated Dragon
            c4 | B36 : Maróczy Bind
          e5 Nb5 d6 | B32 : Kalashnikov Variation
          Nf6 Nc3 e5 | B33 : Sveshnikov Variation
      e6 | B40 : French Variation
        d4 cxd4 Nxd4
          a6 | B41 : Kan Variation
          Nc6 | B44 : Taimanov Variation
          Nf6 Nc3 Nc6 | B45 : Four Knights Variation
      d6 | B50 : Modern Variations
        Bb5 | B51 : Moscow Variation
        d4 cxd4 Qxd4 | B53 : Chekhover Variation
        d4 cxd4 Nxd4 Nf6 Nc3 | B56 : Open
          Nc6 | B56 : Classical Variation
            Bg5 | B60 : Richter-Rauzer Variation
          g6 | B70 : Dragon Variation
            Be3 Bg7 f3 | B75 : Dragon, Yugoslav Attack
          e6 | B80 : Scheveningen Variation
          a6 | B90 : Najdorf Variation
            Be3 | B90 : Najdorf, English Attack
            Be2 | B92 : Najdorf, Opocensky Variation
            Bg5 | B94 : Najdorf Variation
  e6 | C00 French Defense
    d3 | C00 : King's Indian Attack
    Nf3 | C00 : Knight Variation
    d4 | C00 : Normal Variation
      d5 | C00 French Defense
        exd5 | C01 : Exchange Variation
        e5 | C02 : Advance Variation
        Nd2 | C03 : Tarrasch Variation
        Nc3 | C10 : Paulsen Variation
          dxe4 | C10 : Rubinstein Variation
          Nf6 | C11 : Classical Variation
            e5 | C11 : Steinitz Variation
            Bg5 Bb4 | C12 : McCutcheon Variation
          Bb4 | C15 : Winawer Variation
"""

_CLOSED_GAMES = """
d4 d5 | D00 Queen's Pawn Game
  Bf4 | D00 : Accelerated London System
  Bg5 | D00 : Levitsky Attack
  e4 | D00 Blackmar-Diemer Gambit
  Nc3 | D00 : Chigorin Variation
    Nf6 | A45 : Chigorin Variation
      Bf4 | D01 Rapport-Jobava System
      Bg5 | D01 Richter-Veresov Attack
  Nf3 | D02 : Zukertort Variation
    c5 | D02 : Krause Variation
    Nf6 | D02 : Symmetrical Variation
      g3 | D02 : Pseudo-Catalan
      Bf4 | D02 : London System
      Bg5 | D03 : Torre Attack
      e3 | D04 : Colle System
  c4 | D06 Queen's Gambit
    Nf6 | D06 Queen's Gambit Declined: Marshall Defense
    Bf5 | D06 Queen's Gambit Declined: Baltic Defense
    Nc6 | D07 Queen's Gambit Declined: Chigorin Defense
    e5 | D08 Queen's Gambit Declined: Albin Countergambit
    c6 | D10 Slav Defense
      cxd5 | D10 : Exchange Variation
      Nf3 | D11 : Modern Line
        Nf6 | D11 : Modern Line
          e3 | D11 : Quiet Variation
            e6 | D30 Semi-Slav Defense: Quiet Variation
          Nc3 | D15 : Three Knights Variation
            a6 | D15 : Chebanenko Variation
            dxc4 a4 Bf5 | D17 : Czech Variation
            e6 | D43 Semi-Slav Defense
              Bg5 h6 | D43 : Moscow Variation
              Bg5 dxc4 e4 | D44 : Botvinnik Variation
              e3 | D45 : Main Line
                Nbd7 Qc2 | D45 : Stoltz Variation
                Nbd7 Bd3 dxc4 Bxc4 b5 | D47 : Meran Variation
    dxc4 | D20 Queen's Gambit Accepted
      e4 | D20 : Saduleto Variation
      Nf3 | D21 : Normal Variation
        Nf6 | D23 Queen's Gambit Accepted
          e3 e6 Bxc4 c5 | D26 : Classical Defense
    e6 | D30 Queen's Gambit Declined
      Nf3 Nf6
        e3 | D30 Queen's Gambit Declined
        Bg5 | D30 : Traditional Variation
        g3 dxc4 | E04 Catalan Opening: Open Defense
      Nc3 | D31 : Queen's Knight Variation
        Be7 | D31 : Charousek Variation
        c6 | D31 Semi-Slav Defense: Accelerated Move Order
        c5 | D32 Tarrasch Defense
        Nf6 | D35 : Normal Defense
          cxd5 | D35 : Exchange Variation
          Bg5 | D50 : Modern Variation
            Be7 e3 O-O Nf3
              Nbd7 | D60 : Orthodox Defense
              h6 Bh4 b6 | D58 : Tartakower Defense
          Nf3 | D37 : Three Knights Variation
            Be7 Bf4 | D37 : Harrwitz Attack
            Bb4 | D38 : Ragozin Defense
            c5 | D40 : Semi-Tarrasch Defense
"""

_INDIAN_DEFENCES = """
d4 | A40 Queen's Pawn Game
  b5 | A40 Polish Defense
  b6 | A40 English Defense
  e5 | A40 Englund Gambit
    d5 | A40 Englund Gambit Declined
    e3 | A40 Englund Gambit Declined: Reversed French
  e6 | A40 Horwitz Defense
    c4 b6 | A40 English Defense
    c4 Bb4 | A40 Kangaroo Defense
  g6 | A40 : Modern Defense
  Nc6 | A40 Mikenas Defense
  d6 c4 e5 | A41 Rat Defense: English Rat
  d6 Nf3 Bg4 | A41 Wade Defense
  c5 | A43 Benoni Defense: Old Benoni
  f5 | A80 Dutch Defense
    Nc3 | A80 : Raphael Variation
    g3 | A81 : Fianchetto Attack
    e4 | A82 : Staunton Gambit
    c4 | A84 Dutch Defense
      e6 | A84 : Classical Variation
      Nf6 g3 g6 | A86 : Leningrad Variation
  Nf6 | A45 Indian Defense
    Bg5 | A45 Trompowsky Attack
    Nf3 | A46 : Knights Variation
      b6 | A47 Pseudo Queen's Indian Defense
      c5 | A46 : Spielmann-Indian
      e6 Bf4 | A46 : London System
      e6 Bg5 | A46 Torre Attack
      e6 e3 | A46 Yusupov-Rubinstein System
      g6 | A48 East Indian Defense
        Bf4 | A48 London System
        Bg5 | A48 Torre Attack: Fianchetto Defense
        g3 | A49 Indian Defense: Przepiorka Variation
    c4 | A50 : Normal Variation
      b6 | A50 Queen's Indian Accelerated
      c6 | A50 Slav Indian
      Nc6 | A50 Mexican Defense
      e5 | A51 : Budapest Defense
      d6 | A53 Old Indian Defense
      c5 | A56 Benoni Defense
        d5 e5 | A56 : Czech Benoni Defense
        d5 b5 | A57 Benko Gambit
          cxb5 a6 | A57 Benko Gambit Accepted
        d5 e6 | A60 : Modern Variation
      e6 | E00 Indian Defense
        g3 | E00 Catalan Opening
          d5 | E00 Catalan Opening
            Bg2 | E01 Catalan Opening
              dxc4 | E02 : Open Defense
              dxc4 Nf3 | E04 : Open Defense
              Bb4 | E01 : Closed
              Be7 Nf3 | E06 : Closed
                O-O O-O dxc4 | E05 : Open Defense
        Nf3 | E10 : Anti-Nimzo-Indian
          c5 d5 b5 | E10 Blumenfeld Countergambit
          c5 d5 exd5 cxd5 d6 Nc3 g6 | A61 Benoni Defense
          Bb4 | E11 Bogo-Indian Defense
          b6 | E12 Queen's Indian Defense
            a3 | E12 : Petrosian Variation
            g3 | E15 : Fianchetto Variation
        Nc3 Bb4 | E20 Nimzo-Indian Defense
          f3 | E20 : Kmoch Variation
          Nf3 | E21 : Three Knights Variation
          a3 Bxc3 bxc3 | E24 : Sämisch Variation
          Bg5 | E30 : Leningrad Variation
          Qc2 | E32 : Classical Variation
          e3 | E40 : Rubinstein System
      g6 | E60 : West Indian Defense
        f3 | E60 : Anti-Grünfeld
        g3 d5 | D70 Neo-Grünfeld Defense
        g3 Bg7 Bg2 d5 | E60 Grünfeld Defense: Counterthrust Variation
        g3 Bg7 Bg2 | E60 King's Indian Defense: Fianchetto Variation
        Nf3 | E60 King's Indian Defense: Normal Variation
          Bg7 g3 | E60 : Fianchetto Variation
            O-O Bg2
              d6 | E62 : Fianchetto Variation
              d5 O-O | D77 Neo-Grünfeld Defense
        Nc3 | E61 King's Indian Defense
          d5 | D80 Grünfeld Defense
            Bf4 | D82 : Brinckmann Attack
            cxd5 Nxd5 | D85 : Exchange Variation
            Nf3 | D90 : Three Knights Variation
              Bg7 | D90 : Three Knights Variation
                Qb3 | D96 : Russian Variation
          Bg7 Nf3 | E61 King's Indian Defense
          Bg7 e4 d6 | E70 : Normal Variation
            h3 | E71 : Makogonov Variation
            Be2 O-O Bg5 | E73 : Averbakh Variation
            f4 | E76 : Four Pawns Attack
            f3 | E80 : Sämisch Variation
            Nf3 | E90 : Normal Variation
              O-O Be2 | E91 : Orthodox Variation
                e5 | E92 : Orthodox Variation
                  d5 | E92 : Petrosian Variation
                  O-O Nc6 | E97 : Mar del Plata Variation
"""

_FLANK_OPENINGS = """
a3 | A00 Anderssen's Opening
a4 | A00 Ware Opening
b4 | A00 Polish Opening
c3 | A00 Saragossa Opening
d3 | A00 Mieses Opening
e3 | A00 Van't Kruijs Opening
f3 | A00 Barnes Opening
g3 | A00 Hungarian Opening
g4 | A00 Grob Opening
h3 | A00 Clemenz Opening
h4 | A00 Kádas Opening
Na3 | A00 Sodium Attack
Nc3 | A00 Van Geet Opening
Nh3 | A00 Amar Opening
b3 | A01 Nimzo-Larsen Attack
  e5 | A01 : Modern Variation
  d5 | A01 : Classical Variation
f4 | A02 Bird Opening
  e5 | A02 : From's Gambit
  d5 | A03 : Dutch Variation
Nf3 | A04 Zukertort Opening
  c5 | A04 : Sicilian Invitation
  f5 | A04 : Dutch Variation
  Nf6 | A05 Zukertort Opening
    b3 | A05 : Nimzo-Larsen Variation
    g3 d5 | A05 King's Indian Attack
    g3 g6 | A05 King's Indian Attack: Symmetrical Defense
  d5 | A06 Zukertort Opening
    b3 | A06 Nimzo-Larsen Attack: Classical Variation
    g3 | A07 King's Indian Attack
    c4 | A09 Réti Opening
      d4 | A09 : Advance Variation
      dxc4 | A09 : Réti Accepted
c4 | A10 English Opening
  f5 | A10 : Anglo-Dutch Defense
  g6 | A10 : Great Snake Variation
  c6 | A11 : Caro-Kann Defensive System
  e6 | A13 : Agincourt Defense
    Nf3 | A13 : Agincourt Defense
      d5 | A13 : Agincourt Defense
        g3 Nf6 | A13 : Neo-Catalan
  Nf6 | A15 : Anglo-Indian Defense
    Nf3 | A15 : Anglo-Indian Defense
    Nc3 | A16 : Anglo-Indian Defense
      e6 e4 | A18 : Mikenas-Carls Variation
  e5 | A20 : King's English Variation
    Nc3 | A21 : Reversed Sicilian
      Nf6 | A22 : Two Knights Variation
        Nf3 Nc6 | A28 : Four Knights Variation
  c5 | A30 : Symmetrical Variation
    Nf3 | A30 : Symmetrical Variation
      Nf6 d4 | A31 : Anti-Benoni Variation
    Nc3 | A34 : Symmetrical Variation
"""

OPENINGS = OpeningTable(
    ChessBoard.from_fen,
    _OPEN_GAMES + _SEMI_OPEN_GAMES + _CLOSED_GAMES + _INDIAN_DEFENCES + _FLANK_OPENINGS,
)
