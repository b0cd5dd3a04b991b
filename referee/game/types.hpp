// The game's vocabulary.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>

namespace beamref {

inline constexpr int min_side = 10;
inline constexpr int max_side = 30;
inline constexpr int max_robot_id = 30;
inline constexpr int default_max_turns = 300;

enum class Role : std::uint8_t { attacker, defender };

constexpr std::string_view name_of(Role role) { return role == Role::attacker ? "attacker" : "defender"; }
constexpr Role opponent(Role role) { return role == Role::attacker ? Role::defender : Role::attacker; }
constexpr char letter(Role role) { return role == Role::attacker ? 'A' : 'D'; }

// Turns count from 1, and the defender has the first.
constexpr Role role_on_turn(int turn) { return turn % 2 == 1 ? Role::defender : Role::attacker; }

enum class Direction : std::uint8_t { up, left, down, right };

inline constexpr std::array all_directions{Direction::up, Direction::left, Direction::down, Direction::right};

constexpr char letter(Direction direction) { return "uldr"[static_cast<int>(direction)]; }

struct Move {
  std::uint8_t robot = 0;
  Direction direction = Direction::up;

  friend bool operator==(Move, Move) = default;
};

// A cell's index in a grid that is padded with wall, so that a slide needs no bounds check.
using Square = int;

inline constexpr int row_stride = 32;
inline constexpr int square_count = row_stride * (max_side + 2);

constexpr Square square_at(int x, int y) { return (y + 1) * row_stride + x; }
constexpr int x_of(Square square) { return square % row_stride; }
constexpr int y_of(Square square) { return square / row_stride - 1; }

constexpr int step(Direction direction) {
  constexpr std::array steps{-row_stride, -1, row_stride, 1};
  return steps[static_cast<int>(direction)];
}

// A set of small numbers, such as robots' IDs, that iterates in rising order.
struct SmallSet {
  std::uint32_t bits = 0;

  constexpr bool contains(int member) const { return member >= 0 && member < 32 && (bits >> member & 1U); }
  constexpr void insert(int member) { bits |= 1U << member; }
  constexpr void erase(int member) { bits &= ~(1U << member); }
  constexpr bool empty() const { return bits == 0; }
  constexpr int size() const { return std::popcount(bits); }

  constexpr SmallSet begin() const { return *this; }
  static constexpr SmallSet end() { return {}; }
  constexpr int operator*() const { return std::countr_zero(bits); }
  constexpr void operator++() { bits &= bits - 1; }
  friend bool operator==(SmallSet, SmallSet) = default;
};

}  // namespace beamref
