// The types of what Emscripten makes, as far as the page uses it.
import { Screen } from "./screen.js";

export interface FileNode {
    id: number;
    mode: number;
    contents: Record<string, FileNode>; // of a folder
    node_ops: { getattr(node: FileNode): { mtime: Date; size: number } };
}

export interface FileSystem {
    lookupPath(path: string): { path: string; node: FileNode };
    analyzePath(path: string): { object: FileNode | null };
    stat(path: string): { mtime: Date };
    isDir(mode: number): boolean;
    mkdirTree(path: string): void;
    chdir(path: string): void;
    readFile(path: string): Uint8Array;
    writeFile(path: string, bytes: Uint8Array): void;
    utime(path: string, read: number, written: number): void;
    rename(from: string, to: string): void;
    unlink(path: string): void;
}

export interface Page {
    screen: Screen;
    inputs: number[][];
    wait(milliseconds: number, wake: () => void): void;
    ringBell(): void;
    download(path: string): void;
    pickFile(): void;
}

export interface Program {
    FS: FileSystem;
    callMain(): void;
    ccall(name: string, result: null, types: string[], values: string[]): void;
}

export default function load(settings: { page: Page }): Promise<Program>;

// Only imports.js can use these.
declare global {
    const Module: { page: Page };
    const LibraryManager: { library: object };
    const Asyncify: { handleSleep(start: (wake: () => void) => void): void };
    const FS: FileSystem;
    const HEAP32: Int32Array;
    function mergeInto(library: object, functions: object): void;
    function UTF8ToString(at: number): string;
}
