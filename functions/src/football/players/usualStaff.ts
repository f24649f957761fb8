// Players develop, and youth is found, at the real rates under this staff.
export const USUAL_ABILITY = 60;
export const USUAL_SCOUTS = 3;
export const CAPACITY_OF_USUAL_SCOUT = 2;
export const USUAL_SCOUTING_CAPACITY = USUAL_SCOUTS * CAPACITY_OF_USUAL_SCOUT;
