// The tables that every report for people shares. Their text is raw, and each report escapes it.
#pragma once

#include "results/results.hpp"

namespace beamref {

struct TableCell {
  TableCell(std::string words) : text(std::move(words)) {}
  TableCell(const char* words) : text(words) {}
  TableCell(std::string_view words) : text(words) {}
  template <std::integral Whole>
  TableCell(Whole figure) : text(std::to_string(figure)) {}

  std::string text;
  // What it is about, for a page to link to.
  std::optional<int> bot;
  std::optional<int> opponent;  // of that bot
  std::optional<std::int64_t> case_number;
  std::optional<int> turn;
  std::string link_text;  // if a link should say something else than the text
};

TableCell bot_cell(const Results& results, int bot);
TableCell case_cell(std::string text, std::int64_t number, std::optional<int> turn = {});

struct Table {
  std::string title;
  std::string alignment;                     // 'l' or 'r' for each column
  std::vector<std::vector<TableCell>> rows;  // the first is the heading
  bool is_detail = false;                    // only the page has room for it
  bool is_for_text = false;                  // the page has something better in its place
};

// Of the first bot against the second.
Table tier_table(const Results& results);
Table effort_table(const Results& results);
// The first bot's faults, with that of the last case first, and its widest losses. It may have no row.
Table losses_table(const Results& results);

// "won-drawn-lost"
std::string record_text(const Score& score);
// That side's turns as attacker, or its own fault, or that the defender's cut the game short.
std::string game_result(const CaseRecord& record, int attacker);
std::string replay_command(const fs::path& folder, std::int64_t number);

}  // namespace beamref
