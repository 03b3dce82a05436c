#include <windows.h>

#include "platform/native_files.hpp"

namespace puddle {
namespace {

std::error_code lastError() {
  const DWORD code = GetLastError();
  if (code == ERROR_FILE_EXISTS || code == ERROR_ALREADY_EXISTS) {
    return std::make_error_code(std::errc::file_exists);
  }
  return {static_cast<int>(code), std::system_category()};
}

HANDLE openToWrite(const Path& path, DWORD how) {
  return CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr, how,
                     FILE_ATTRIBUTE_NORMAL, nullptr);
}

}  // namespace

std::error_code createEmptyFile(const Path& path) {
  HANDLE file = openToWrite(path, CREATE_NEW);
  if (file == INVALID_HANDLE_VALUE) return lastError();
  CloseHandle(file);
  return {};
}

std::error_code renameToNew(const Path& from, const Path& to) {
  return MoveFileExW(from.c_str(), to.c_str(), 0) ? std::error_code() : lastError();
}

std::error_code flushToDisk(const Path& path) {
  HANDLE file = openToWrite(path, OPEN_EXISTING);
  if (file == INVALID_HANDLE_VALUE) return lastError();
  const std::error_code error = FlushFileBuffers(file) ? std::error_code() : lastError();
  CloseHandle(file);
  return error;
}

}  // namespace puddle
