import "bayes-explorer/element";
import "bayes-explorer/typeset";
