# One line for each rule file; lib/Legalize/Stages.cpp puts them to work.
