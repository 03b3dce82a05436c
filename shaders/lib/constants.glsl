const float kTau = 6.28318530718;  // one turn, in radians
