// Lines of text, deflated and in base 64, which a browser unpacks by itself.
#pragma once

#include <limits>
#include <memory>
#include <string>
#include <string_view>

namespace beamref {

class Packer {
 public:
  explicit Packer(std::size_t most_bytes = std::numeric_limits<std::size_t>::max());
  Packer(const Packer&) = delete;
  Packer& operator=(const Packer&) = delete;
  ~Packer();

  // Returns false if the line does not fit. No more may be added then.
  bool add(std::string_view line);
  // That of what `text` returns.
  std::size_t size() const;
  std::string text() const;

 private:
  struct Deflater;

  std::unique_ptr<Deflater> deflater_;
  std::size_t most_bytes_;
  std::string deflated_;
};

std::string packed(std::string_view line);

}  // namespace beamref
