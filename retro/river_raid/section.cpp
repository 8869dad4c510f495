#include "section.hpp"

namespace reseed::river_raid {

Section generate(Checkpoint start) {
  Section section = lay_course(start);
  place_objects(section);
  return section;
}

Repetition repetition_of(Checkpoint start) {
  Repetition repetition;
  // The LFSR's step can be undone, so every state lies on a cycle. Only the level has a lead-in.
  for (; start.level.skipped(2) != start.level; ++repetition.lead_in) {
    start = lay_course(start).end();
  }
  Checkpoint reached = start;
  do {
    reached = lay_course(reached).end();
    ++repetition.period;
  } while (reached != start);
  return repetition;
}

}  // namespace reseed::river_raid
