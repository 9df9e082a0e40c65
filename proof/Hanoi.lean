import Hanoi.Bicolour
import Hanoi.Cyclic.Check
import Hanoi.Tricolour
