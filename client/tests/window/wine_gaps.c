// Gives the programs what Windows has and Wine 8 lacks. It is built as bcryptprimitives.dll,
// which every Rust program loads.

#include <winsock2.h>
#include <ws2tcpip.h>
#include <windows.h>
#include <ntsecapi.h>

// IP_RECVECN and IPV6_RECVECN.
#define RECEIVE_ECN 50

// Rust's standard library takes its randomness from this.
__declspec(dllexport) BOOL ProcessPrng(void *data, SIZE_T size) {
    return RtlGenRandom(data, size);
}

// quinn asks this of IPv4 sockets too, which Windows allows.
static int get_option(SOCKET socket, int level, int name, char *value, int *size) {
    int result = getsockopt(socket, level, name, value, size);
    return level == IPPROTO_IPV6 && name == IPV6_V6ONLY ? 0 : result;
}

// Without this option, packets merely arrive with no congestion mark.
static int set_option(SOCKET socket, int level, int name, const char *value, int size) {
    return name == RECEIVE_ECN ? 0 : setsockopt(socket, level, name, value, size);
}

// Changes the entry in the program's table of imported functions.
static void replace_import(const char *name, void *replacement) {
    void *original = GetProcAddress(GetModuleHandleA("ws2_32"), name);
    BYTE *program = (BYTE *)GetModuleHandleA(NULL);
    IMAGE_NT_HEADERS *headers = (void *)(program + ((IMAGE_DOS_HEADER *)program)->e_lfanew);
    IMAGE_DATA_DIRECTORY table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IAT];
    void **entries = (void **)(program + table.VirtualAddress);
    DWORD protection;
    VirtualProtect(entries, table.Size, PAGE_READWRITE, &protection);
    for (size_t index = 0; index < table.Size / sizeof *entries; index++) {
        if (entries[index] == original) entries[index] = replacement;
    }
    VirtualProtect(entries, table.Size, protection, &protection);
}

BOOL WINAPI DllMain(HINSTANCE library, DWORD reason, void *reserved) {
    if (reason == DLL_PROCESS_ATTACH) {
        replace_import("getsockopt", get_option);
        replace_import("setsockopt", set_option);
    }
    return TRUE;
}
