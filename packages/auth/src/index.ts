export type { DeviceCode, LoginOptions } from './device-login.js';
export { type FileStore, type FileStoreOptions, fileStore, type SavedCredential } from './file-store.js';
