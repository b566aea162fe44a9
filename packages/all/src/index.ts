import './register.js';

export * from '@hermes/provider-client';
export * from '@hermes/provider-core';
