/* relay.exe TERMINAL COMMAND...

   Wine 8's console shows escape sequences as text. So the command keeps the console for its keys, and what it
   prints is copied to a Unix terminal, through a pipe whose name makes Rust take it for one. */
#include <string.h>
#include <windows.h>

int main(int count, char **words) {
  const char *name = "\\\\.\\pipe\\msys-0-pty0-to-master";
  SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
  HANDLE terminal = CreateFileA(words[1], GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
  HANDLE source = CreateNamedPipeA(name, PIPE_ACCESS_DUPLEX, 0, 1, 1 << 16, 1 << 16, 0, NULL);
  HANDLE sink = CreateFileA(name, GENERIC_READ | GENERIC_WRITE, 0, &inherited, OPEN_EXISTING, 0, NULL);

  char command[1024] = "";
  for (int word = 2; word < count; word++) strcat(strcat(command, words[word]), " ");
  STARTUPINFOA start = {.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES,
                        .hStdInput = GetStdHandle(STD_INPUT_HANDLE), .hStdOutput = sink, .hStdError = sink};
  PROCESS_INFORMATION game;
  if (!CreateProcessA(NULL, command, NULL, NULL, TRUE, 0, NULL, NULL, &start, &game)) return 1;
  CloseHandle(sink);

  char bytes[4096];
  DWORD size;
  while (ReadFile(source, bytes, sizeof bytes, &size, NULL)) WriteFile(terminal, bytes, size, &size, NULL);
  return 0;
}
