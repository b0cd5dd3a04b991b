#include "report/web/packing.hpp"

#include <boost/beast/core/detail/base64.hpp>
#include <boost/beast/zlib/deflate_stream.hpp>

namespace beamref {
namespace {

namespace base64 = boost::beast::detail::base64;
namespace zlib = boost::beast::zlib;

// An empty block that is marked as the last. It can follow any flushed line.
constexpr std::string_view end_of_stream{"\x03\x00", 2};

}  // namespace

struct Packer::Deflater : zlib::deflate_stream {};

Packer::Packer(std::size_t most_bytes) : deflater_(std::make_unique<Deflater>()), most_bytes_(most_bytes) {
  // Moves hardly repeat, so a longer search for repeats gains little.
  constexpr int effort = 2;
  deflater_->reset(effort, 15, 8, zlib::Strategy::normal);
}

Packer::~Packer() = default;

bool Packer::add(std::string_view line) {
  const std::string input = std::string(line) + '\n';
  const std::size_t before = deflated_.size();
  const std::size_t room = zlib::deflate_upper_bound(input.size()) + 64;
  deflated_.resize(before + room);
  zlib::z_params buffers{
      .next_in = input.data(), .avail_in = input.size(), .next_out = &deflated_[before], .avail_out = room};
  boost::system::error_code error;
  deflater_->write(buffers, zlib::Flush::sync, error);
  if (error) throw boost::system::system_error(error);
  deflated_.resize(before + buffers.total_out);
  if (size() <= most_bytes_) return true;
  deflated_.resize(before);
  return false;
}

std::size_t Packer::size() const { return base64::encoded_size(deflated_.size() + end_of_stream.size()); }

std::string Packer::text() const {
  const std::string whole = deflated_ + std::string(end_of_stream);
  std::string text(size(), '\0');
  base64::encode(text.data(), whole.data(), whole.size());
  return text;
}

std::string packed(std::string_view line) {
  Packer packer;
  packer.add(line);
  return packer.text();
}

}  // namespace beamref
