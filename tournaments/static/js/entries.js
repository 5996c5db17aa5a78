// The scripts of the entry forms. As modules, they all run or none does.
import "./player-buttons.js";
import "./ranks.js";
import "./pad.js";
import "./counter.js";
