mod answers;
mod brute_force;
mod parts;
mod positions;
