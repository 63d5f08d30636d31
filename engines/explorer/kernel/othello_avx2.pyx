include "othello.pyx"
